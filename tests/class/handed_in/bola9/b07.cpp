#include <iostream>
#include <vector>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;
class Bola{ public: int nro,x,y; };
class Jugador{ public: string apodo; vector<Bola> listas; };
vector<Bola> faltan;
bool agujero(int x,int y){
    return (y<2||y>17)&&(x<4||x>65||abs(x-35)<3);
}
void dibujar(Jugador &j){
    system("cls");
    cout<<"Juega "<<j.apodo<<" (lleva "<<j.listas.size()<<")\n";
    cout<<string(72,'=')<<"\n";
    for(int y=0;y<20;y++){
        string s;
        for(int x=0;x<70;x++) s+=agujero(x,y)?char(219):' ';
        for(int i=faltan.size()-1;i>=0;i--)
            if(faltan[i].y==y) s[faltan[i].x]=faltan[i].nro+48;
        cout<<"I"<<s<<"I\n";
    }
    cout<<string(72,'=')<<endl;
}
int main(){
    srand(time(0));
    Jugador J[2];
    for(int i=0;i<2;i++){
        cout<<"Apodo "<<i+1<<": "; getline(cin,J[i].apodo);
    }
    int filas[16];
    for(int i=0;i<16;i++) filas[i]=i+2;
    for(int i=0;i<16;i++) swap(filas[i],filas[rand()%16]);
    for(int n=1;n<=9;n++) faltan.push_back({n,rand()%70,filas[n]});
    int t=0; time_t ini=time(0);
    while(faltan.size()&&difftime(time(0),ini)<180){
        dibujar(J[t]);
        Bola &b=faltan[0];
        cout<<"Dispara la "<<b.nro<<" con las flechas. Restan "<<180-difftime(time(0),ini)<<"s"<<endl;
        char c=getch();
        if(c!=-32) continue;
        c=getch();
        int mx=(c=='M'||c=='H')?1:-1, my=(c=='P'||c=='M')?1:-1;
        for(int r=0;r<3;){
            if(b.x+mx<0||b.x+mx>69){mx=-mx;r++;continue;}
            if(b.y+my<0||b.y+my>19){my=-my;r++;continue;}
            b.x+=mx; b.y+=my;
            dibujar(J[t]); Sleep(20);
            if(agujero(b.x,b.y)){
                J[t].listas.push_back(b);
                faltan.erase(faltan.begin());
                break;
            }
        }
        Sleep(500);
        t=!t;
    }
    for(auto &j:J) cout<<j.apodo<<": "<<j.listas.size()<<" entronadas / "<<9-j.listas.size()<<" no entronadas\n";
    int d=(int)J[0].listas.size()-(int)J[1].listas.size();
    if(d==0) cout<<"Hay empate\n"; else cout<<"Vencedor: "<<J[d<0].apodo<<endl;
}
