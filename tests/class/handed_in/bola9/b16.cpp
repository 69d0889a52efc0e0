#include <iostream>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#include <windows.h>
using namespace std;
class Bola{
public:
    int x,y,numero;
};
Bola bolas[9],deA[9],deB[9];
int a=0,b=0,enJuego=0;
int troX[3]={0,33,66};
void mostrarMesa(){
    char m[20][71];
    for(int i=0;i<20;i++){
        for(int j=0;j<70;j++) m[i][j]=' ';
        m[i][70]=0;
    }
    for(int t=0;t<3;t++) for(int j=0;j<4;j++){
        m[0][troX[t]+j]=m[1][troX[t]+j]=219;
        m[18][troX[t]+j]=m[19][troX[t]+j]=219;
    }
    for(int i=8;i>=enJuego;i--) m[bolas[i].y][bolas[i].x]=bolas[i].numero+'0';
    system("cls");
    cout<<"o"<<string(70,'-')<<"o\n";
    for(int i=0;i<20;i++) cout<<"|"<<m[i]<<"|\n";
    cout<<"o"<<string(70,'-')<<"o"<<endl;
}
bool entro(Bola q){
    for(int t=0;t<3;t++)
        if(q.x>=troX[t]&&q.x<troX[t]+4&&(q.y<2||q.y>19)) return true;
    return false;
}
int main(){
    srand(time(NULL));
    for(int i=0;i<9;i++) bolas[i]={rand()%62+4,rand()%16+2,i+1};
    char turno='A';
    int inicio=time(NULL);
    while(enJuego<9&&time(NULL)-inicio<=180){
        mostrarMesa();
        cout<<"Equipo A: "<<a<<" bolas, Equipo B: "<<b<<" bolas, tiempo "<<time(NULL)-inicio<<endl;
        cout<<"Dispara el equipo "<<turno<<" la bola "<<enJuego+1<<endl;
        int dx=0,dy=0;
        while(!dx) switch(getch()){
            case 72: dx=1; dy=-1; break;
            case 75: dx=-1; dy=-1; break;
            case 77: dx=1; dy=1; break;
            case 80: dx=-1; dy=1; break;
        }
        Bola &q=bolas[enJuego];
        int choques=0;
        while(choques<3&&!entro(q)){
            if(q.x+dx<0||q.x+dx>69){dx=-dx;choques++;}
            else if(q.y+dy<0||q.y+dy>19){dy=-dy;choques++;}
            else{ q.x+=dx; q.y+=dy; mostrarMesa(); Sleep(30); }
        }
        if(entro(q)){
            if(turno=='A') deA[a++]=q; else deB[b++]=q;
            enJuego++;
        }
        turno=turno=='A'?'B':'A';
    }
    cout<<"Equipo A entronadas "<<a<<" no entronadas "<<9-a<<endl;
    cout<<"Equipo B entronadas "<<b<<" no entronadas "<<9-b<<endl;
    cout<<(a>b?"Gano el equipo A":b>a?"Gano el equipo B":"Empate")<<endl;
}
