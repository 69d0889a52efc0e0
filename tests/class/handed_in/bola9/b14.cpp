#include <iostream>
#include <string>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;
int pos[9][2], guardadas1[9], guardadas2[9], g1, g2, cual, rebotes;
string jugador[2];
bool enTronera(int x,int y){
    int centros[3]={2,35,69};
    for(int c:centros) if(abs(x-c)<=1&&(y<=2||y>=19)) return true;
    return false;
}
void refrescar(){
    string todo;
    for(int y=0;y<=21;y++){
        for(int x=0;x<=71;x++){
            char c=' ';
            if(x==0||x==71||y==0||y==21) c=177;
            else if(enTronera(x,y)) c=219;
            for(int i=8;i>=cual;i--) if(pos[i][0]==x&&pos[i][1]==y) c=49+i;
            todo+=c;
        }
        todo+="\n";
    }
    system("cls");
    cout<<todo<<jugador[0]<<": "<<g1<<"    "<<jugador[1]<<": "<<g2<<endl;
}
int main(){
    srand((unsigned)time(0));
    cout<<"Hola! Bienvenidos al billar. Son 3 rebotes por tiro y 3 minutos.\n";
    cout<<"Ingrese jugador 1: "; cin>>jugador[0];
    cout<<"Ingrese jugador 2: "; cin>>jugador[1];
    for(int i=0;i<9;i++){ pos[i][0]=rand()%62+5; pos[i][1]=rand()%16+3; }
    int tiro=0; time_t h=time(0);
    do{
        refrescar();
        cout<<"Adelante "<<jugador[tiro%2]<<", bola numero "<<cual+1<<". Segundos: "<<time(0)-h<<endl;
        int k,ix,iy;
        do k=_getch(); while(k!=72&&k!=75&&k!=77&&k!=80);
        ix=(k==75||k==72)?-1:1;
        iy=(k==72||k==77)?-1:1;
        int &x=pos[cual][0], &y=pos[cual][1];
        rebotes=0;
        while(true){
            if(y+iy<1||y+iy>20){ iy=-iy; rebotes++; }
            if(x+ix<1||x+ix>70){ ix=-ix; rebotes=0; }
            if(rebotes==3) break;
            x+=ix; y+=iy;
            refrescar(); Sleep(20);
            if(enTronera(x,y)){
                cual++;
                if(tiro%2==0) guardadas1[g1++]=cual; else guardadas2[g2++]=cual;
                break;
            }
        }
        tiro++;
    }while(cual<9&&time(0)-h<180);
    cout<<"======= REPORTE =======\n";
    cout<<jugador[0]<<" | entronadas "<<g1<<" | no entronadas "<<9-g1<<endl;
    cout<<jugador[1]<<" | entronadas "<<g2<<" | no entronadas "<<9-g2<<endl;
    if(g1==g2) cout<<"Fue un empate\n"; else cout<<jugador[g2>g1]<<" es el ganador!!\n";
    system("pause");
}
